def log = new File(basedir, 'build.log').text
def named = log.indexOf('Wove com.badlogicgames.ashley:ashley')
def advice = '<dependency>com.badlogicgames.ashley:ashley</dependency>'
assert log.substring(0, named).contains('through com.badlogic.ashley.core.Engine.update in ')
assert log.substring(0, named).contains(advice)
assert log.contains("Cannot weave the dependency 'com.badlogicgames.ashley:ashley:1.7.4'")
assert !log.substring(log.lastIndexOf('Scanning for projects')).contains(advice)
assert !new File(basedir, 'target/classes/Tool.class').getText('ISO-8859-1').contains('Carrier')
assert new File(basedir, 'target/classes/Main.class').getText('ISO-8859-1').contains('Carrier')
