void main() {
  vec2 inside = inside_disc();
  float sharp = clamp(inside.x / inside.y + 0.5, 0.0, 1.0);
  float soft = smoothstep(0.0, max(disc.z, inside.y), inside.x);
  gl_FragColor = vec4(colour.rgb, colour.a * (disc.z > 0.0 ? soft : sharp));
}
