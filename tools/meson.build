subdir('synth')
subdir('examples')
subdir('bench')
