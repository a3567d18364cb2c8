# A seed with substructures and both kinds of bond. The fuzzer makes part.yaml from examples/prism.yaml.
substructures:
  a/b: {path: part.yaml, offset: [0, 9, 0]}
  c: {path: part.yaml, scale: 1.1, translation: [20, 0, 0], rotation: {axis: [1, 2, 3], angle: 70, reference: [0, 0, 0]}}
pair_groups:
  string: [[a.foot_a, c.head_a]]
bond_groups:
  side:
    a/b/node_edge: [[head_a, foot_a/foot_b], [head_b, foot_b/foot_c], [head_c, foot_c/foot_a]]
    b/c/node_node: &rows [[head_a, foot_b]]
  a/c/node_node: {string: *rows}
