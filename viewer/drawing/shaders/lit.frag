varying vec3 tilt;
varying vec3 facing;
uniform vec3 sun;
uniform float rims;  // 1 in the pass that draws the partly covered pixels, and 0 in that of the others

void main() {
  vec2 inside = inside_disc();
  float coverage = clamp(inside.x / inside.y + 0.5, 0.0, 1.0);
  if (coverage == 0.0 || (coverage < 1.0) != (rims == 1.0)) discard;

  vec3 normal = normalize(tilt + facing * sqrt(max(1.0 - dot(disc.xy, disc.xy), 0.0)));
  vec3 to_eye = normalize(eye - place);
  float head_on = max(dot(normal, to_eye), 0.0);
  float light = 0.42 + 0.08 * normal.z + 0.32 * max(dot(normal, sun), 0.0) + 0.36 * head_on;

  // The highlight's lamp moves with the eye, so that upright bars gleam too.
  vec3 lamp = normalize(sun + 1.6 * to_eye + 0.6 * cross(to_eye, vec3(0.0, 0.0, 1.0)));
  float gleam = pow(max(dot(normal, lamp), 0.0), 28.0);
  gl_FragColor = vec4(colour.rgb * light + 0.42 * gleam, colour.a * coverage);
}
