asset_files += files()
