asset_files += files('cliffs.ini', 'demo.ini', 'demo_1_0.ini', 'flat.ini',
                     'hills.ini', 'hills.png')
