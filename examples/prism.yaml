# A three-bar prism in NTRTsim's format: decimetres, kilograms and seconds, with Y up.
nodes:
  foot_a: [3, 0, 0]
  foot_b: [-1.5, 0, -2.598]
  foot_c: [-1.5, 0, 2.598]
  head_a: [2.598, 8, -1.5]
  head_b: [-2.598, 8, -1.5]
  head_c: [0, 8, 3]

pair_groups:
  strut:
    - [foot_a, head_b]
    - [foot_b, head_c]
    - [foot_c, head_a]
  ring:
    - [foot_a, foot_b]
    - [foot_b, foot_c]
    - [foot_c, foot_a]
    - [head_a, head_b]
    - [head_b, head_c]
    - [head_c, head_a]
  side:
    - [foot_a, head_a]
    - [foot_b, head_b]
    - [foot_c, head_c]

builders:
  strut:
    class: tgRodInfo
    parameters: {radius: 0.15, density: 1.2, restitution: 0}
  ring:
    class: tgBasicActuatorInfo
    parameters: {stiffness: 500, damping: 5, pretension: 260}
  side:
    class: tgBasicActuatorInfo
    parameters: {stiffness: 500, damping: 5, pretension: 700}
