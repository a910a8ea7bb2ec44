# Built as a user would: on the public headers and the shared library alone.
examples = {}
foreach name : ['pipeline', 'topdown', 'chase', 'rig', 'lock_on', 'director', 'rail', 'follow_path']
  examples += {name: executable('example_' + name, name + '.c', dependencies: [vantage_dep, m_dep])}
endforeach
own_game_exe = executable('own_game', 'own_game.c', dependencies: [vantage_dep, m_dep])
executable('example_sdl_drive', 'sdl_drive.c', dependencies: [vantage_dep, m_dep, sdl_dep])
