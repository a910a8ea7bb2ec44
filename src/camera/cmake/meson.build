# The files that find_package(vantage) reads. Meson's own cmake module would need CMake installed.
package_folder = get_option('libdir') / 'cmake/vantage'
library_folder = get_option(host_machine.system() == 'windows' ? 'bindir' : 'libdir')

to_prefix = []
foreach _ : package_folder.split('/')
  to_prefix += '..'
endforeach

package = {
  'PROJECT_VERSION': meson.project_version(),
  'TO_PREFIX': '/'.join(to_prefix),
  'INCLUDE': get_option('includedir'),
  'LIBRARY': library_folder / import('fs').name(vantage_shared.full_path()),
}
foreach name : ['vantage-config.cmake', 'vantage-config-version.cmake']
  configure_file(input: name + '.in', output: name, configuration: package,
                 install_dir: package_folder)
endforeach
