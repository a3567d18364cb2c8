uniform vec3 focus;
uniform vec3 haze;
uniform float tile;        // m
uniform float visibility;  // m from the focus at which half of the floor's colour is haze

void main() {
  vec2 tiles = place.xy / tile;
  vec2 pixel = fwidth(tiles) + 1e-6;

  // A square wave in each direction, averaged over the pixel, so that far tiles fade and do not shimmer.
  vec2 from_edge = abs(fract(tiles * 0.5 + 0.25) * 2.0 - 1.0) - 0.5;
  vec2 wave = clamp(2.0 * from_edge / pixel, -1.0, 1.0) * clamp(1.5 - 2.0 * pixel, 0.0, 1.0);
  vec2 seam = clamp(1.0 - abs(from_edge) / pixel, 0.0, 1.0) * clamp(1.0 - 8.0 * pixel, 0.0, 1.0);
  vec3 ground = colour.rgb * (1.0 + 0.026 * wave.x * wave.y - 0.09 * max(seam.x, seam.y));

  vec2 away = (place.xy - focus.xy) / visibility;
  gl_FragColor = vec4(mix(haze, ground, 1.0 / (1.0 + dot(away, away))), 1.0);
}
