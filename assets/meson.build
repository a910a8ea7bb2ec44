fs = import('fs')

font_path = get_option('font')
foreach candidate : [
  '/usr/share/fonts/opentype/inter/Inter-Medium.otf',
  '/usr/share/fonts/rsms-inter-fonts/Inter-Medium.ttf',
  '/usr/share/fonts/inter/Inter-Medium.otf',
  '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf',
  '/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf',
  '/usr/share/fonts/TTF/DejaVuSans.ttf',
]
  if font_path == '' and fs.is_file(candidate)
    font_path = candidate
  endif
endforeach
if font_path == '' or not fs.is_file(font_path)
  error('No HUD font: install Inter or DejaVu Sans, or pass -Dfont=PATH.')
endif

asset_files = files('../docs/names.md') # for the tuning panel's search
subdir('maps')
subdir('presets')
subdir('scripts')
subdir('shaders')
subdir('tour')
if get_option('sounds')
  subdir('sounds')
endif

embed = executable('embed', '../tools/embed/embed.c', native: true)
asset_list = custom_target('asset_list', input: [font_path, asset_files], output: 'asset_list.c',
                           command: [embed, '@OUTPUT@', '@INPUT@'])
assets_dep = declare_dependency(link_with: static_library('assets', 'assets.c', asset_list),
                                include_directories: '.')
