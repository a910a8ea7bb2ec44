asset_files += files('common.glsl', 'overlay.glsl')
