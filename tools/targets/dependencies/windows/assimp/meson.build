# In a folder of this name, because it is included as <assimp/config.h>.
configure_file(input: assimp / 'include/assimp/config.h.in', output: 'config.h', format: 'cmake@',
               configuration: {}, install_dir: headers / 'assimp')
