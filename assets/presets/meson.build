asset_files += files(
  'action_adventure.ini',
  'arcade_racer.ini',
  'city_builder.ini',
  'classic_rts.ini',
  'fixed_cameras.ini',
  'isometric_arpg.ini',
  'loose_documentary.ini',
  'over_the_shoulder.ini',
  'sedan.ini',
  'side_scroller.ini',
  'street_racer.ini',
)
