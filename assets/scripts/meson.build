example_scripts = files('chase_look.vcap', 'hero_course.vcap', 'lap.vcap', 'stop_and_go.vcap',
                        'tour.vcap')
install_data(example_scripts, install_dir: get_option('datadir') / 'vantage' / 'scripts')
