/**
 * Declarations for a `.style` binding. Unlike the attribute, the property passes a strict content security
 * policy. It takes text, though the template checker doesn't know that.
 */
export const inlineStyle = (declarations: string) => declarations as string & CSSStyleDeclaration;
