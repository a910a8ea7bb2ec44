test('audit_findings',
     executable('test_findings', 'test_findings.c', dependencies: [audit_dep, support_dep]),
     suite: 'audit')

test('audit_command', find_program('command.sh'), args: vantage_exe, suite: 'audit', timeout: 600)

# The shipped cameras, held to limits. docs/audit.md has the figures of longer audits.
audit_limits = ['--limit', 'inside=0', '--limit', 'pops=0.2', '--limit', 'flicker=0.2',
                '--limit', 'hidden=0.05', '--limit', 'off_screen=0.15']
foreach mode, minutes : {'hero': '5', 'chase': '2'}
  test('audit_demo_' + mode, vantage_exe,
       args: ['audit', '--mode', mode, '--minutes', minutes] + audit_limits, suite: 'audit',
       timeout: 600)
endforeach
