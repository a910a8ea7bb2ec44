asset_files += files('demo.ini', 'flat.ini', 'hills.ini', 'hills.png')
