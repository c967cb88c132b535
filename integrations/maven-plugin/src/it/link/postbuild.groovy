import java.util.zip.ZipFile

def log = new File(basedir, 'build.log').text
def advice = '<dependency>com.badlogicgames.ashley:ashley</dependency>'
assert log.substring(log.indexOf(':link ('), log.indexOf('Linked ')).contains(advice)
assert log.contains('CannotYieldException')
assert log.contains("Cannot link for 'ios'")
assert !log.substring(log.lastIndexOf('Scanning for projects')).contains(advice)

new ZipFile(new File(localRepositoryPath, 'it/link/1/link-1-linked.jar')).withCloseable { jar ->
  def names = jar.entries().toList()*.name
  assert names.containsAll('com/badlogic/ashley/core/Engine.class', 'dev/coro/Scheduler.class')
  assert !names.any { it.startsWith('com/badlogic/gdx/') || it.startsWith('dev/coro/agent/') }
  assert names.any { it.startsWith('org/teavm/') }
  def frames = names.findAll { it.startsWith('Main$1$coro$') }
  assert frames
  assert !frames.any { jar.getInputStream(jar.getEntry(it)).getText('ISO-8859-1').contains('Main.java') }
}
