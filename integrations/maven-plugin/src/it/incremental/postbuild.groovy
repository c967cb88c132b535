assert new File(basedir, 'build.log').text.count('Compiling 1 source file') == 2
