asset_files += files('common.glsl', 'edge.glsl', 'ground.glsl', 'overlay.glsl', 'plain.glsl',
                     'plan.glsl', 'solid.glsl')
