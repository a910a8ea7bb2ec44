test('image_png', executable('test_png', 'test_png.c', dependencies: [image_dep, support_dep]),
     suite: 'image')
