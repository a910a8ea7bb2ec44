asset_files += files('common.glsl', 'dot.glsl', 'edge.glsl', 'ground.glsl',
                     'overlay.glsl', 'plain.glsl', 'plan.glsl', 'solid.glsl', 'stretch.glsl')
