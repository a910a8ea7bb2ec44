test('net/wire', executable('test_net_wire', 'test_wire.c', dependencies: [support_dep, net_dep]),
     suite: 'net')
test('net/sharing', executable('test_net_sharing', 'test_sharing.c', 'loopback.c',
                               dependencies: [support_dep, net_dep]),
     suite: 'net', timeout: 180)
