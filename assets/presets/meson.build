asset_files += files(
  'arcade_racer.ini',
  'city_builder.ini',
  'classic_rts.ini',
  'loose_documentary.ini',
  'over_the_shoulder.ini',
  'sedan.ini',
)
