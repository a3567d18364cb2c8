// Comes before each fragment shader.
varying vec3 place;
varying vec4 colour;
varying vec3 disc;
uniform vec3 eye;

// How far this pixel is inside the unit disc, and how much that changes from one pixel to the next.
vec2 inside_disc() {
  float radius = length(disc.xy) + 1e-6;
  vec2 outward = disc.xy / radius;
  return vec2(1.0 - radius, length(vec2(dot(outward, dFdx(disc.xy)), dot(outward, dFdy(disc.xy)))) + 1e-6);
}
