test('audit_findings',
     executable('test_findings', 'test_findings.c', dependencies: [audit_dep, support_dep]),
     suite: 'audit')

test('audit_command', find_program('command.sh'), args: vantage_exe, suite: 'audit', timeout: 600)
