asset_files += files('demo.ini', 'flat.ini')
