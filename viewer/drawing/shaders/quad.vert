// Every layer's vertices; see FlatVertex and LitVertex in sketch.hpp.
varying vec3 place;
varying vec4 colour;
varying vec3 disc;
varying vec3 tilt;
varying vec3 facing;

void main() {
  place = gl_Vertex.xyz;
  colour = gl_Color;
  disc = gl_MultiTexCoord0.xyz;
  tilt = gl_MultiTexCoord1.xyz;
  facing = gl_MultiTexCoord2.xyz;
  gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}
