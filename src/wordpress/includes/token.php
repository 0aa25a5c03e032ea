<?php

namespace FrostyGames;

defined( 'ABSPATH' ) || exit;

/** A version 1 puzzle token, as encodePuzzle makes it, so that no answer is readable in the page. */
function puzzle_token( array $puzzle ): string {
	$bytes = gzcompress( wp_json_encode( $puzzle, JSON_UNESCAPED_UNICODE ) );
	for ( $i = 0, $length = strlen( $bytes ); $i < $length; $i++ ) {
		$bytes[ $i ] = chr( ord( $bytes[ $i ] ) ^ ( ( $i * 167 + 13 ) & 255 ) );
	}
	$body = '1-' . rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
	return $body . hash( 'fnv1a32', $body );
}
