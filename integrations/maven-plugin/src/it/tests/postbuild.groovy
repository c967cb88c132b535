assert new File(basedir, 'build.log').text.count("-DargLine overrides the property") == 1
