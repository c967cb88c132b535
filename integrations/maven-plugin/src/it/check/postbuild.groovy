assert new File(basedir, 'build.log').text =~ /Turret.java:3: .*constructor/
