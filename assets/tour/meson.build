asset_files += files('cutscene.vcap', 'dolly.vcap', 'drift.vcap', 'framing.vcap', 'lock.vcap',
                     'roofs.vcap', 'speed.vcap', 'squad.vcap', 'walls.vcap')
