package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.RUNTIME_JAR;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A user's Maven project: Surefire, exec:java and a Spring Boot jar. */
@Tag("full")
class MavenIT extends Workspace {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId><artifactId>game</artifactId><version>1</version>
        <properties>
          <maven.compiler.release>17</maven.compiler.release>
          <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
        </properties>
        <dependencies>
          <dependency>
            <groupId>dev.coro</groupId><artifactId>coro-runtime</artifactId><version>1</version>
            <scope>system</scope><systemPath>${runtime}</systemPath>
          </dependency>
          <dependency>
            <groupId>example</groupId><artifactId>lib</artifactId><version>1</version>
            <scope>system</scope><systemPath>${project.basedir}/lib.jar</systemPath>
          </dependency>
          <dependency>
            <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
            <version>5.14.1</version><scope>test</scope>
          </dependency>
        </dependencies>
        <build><plugins>
          <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
          <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
          <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version>
            <configuration><argLine>"-javaagent:${agent}"</argLine></configuration>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <configuration><mainClass>app.Main</mainClass><classpathScope>compile</classpathScope></configuration>
          </plugin>
          <plugin>
            <groupId>org.springframework.boot</groupId><artifactId>spring-boot-maven-plugin</artifactId>
            <version>3.5.16</version>
            <configuration><includeSystemScope>true</includeSystemScope></configuration>
          </plugin>
        </plugins></build>
      </project>
      """;

  @BeforeEach
  void writeProject() throws IOException {
    write("pom.xml", POM);
    jar("lib.jar", "", compile("lib", Game.LIBRARY));
    source("src/main/java/app", Game.MAIN);
  }

  private Outcome maven(String jvmOptions, String... goals) throws Exception {
    List<String> command =
        new ArrayList<>(List.of(File.separatorChar == '/' ? "mvn" : "mvn.cmd", "-B", "-q"));
    command.addAll(List.of("-Dagent=" + AGENT_JAR, "-Druntime=" + RUNTIME_JAR));
    command.addAll(List.of(goals));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().merge("MAVEN_OPTS", jvmOptions, (given, ours) -> given + " " + ours);
    Outcome outcome = Outcome.of(builder);
    assertEquals(0, outcome.exit(), outcome.toString());
    assertEquals(List.of(), warnings(outcome));
    return outcome;
  }

  @Test
  void surefire() throws Exception {
    source(
        "src/test/java",
        "class GameTest { @org.junit.jupiter.api.Test void plays() { app.Main.main(null); } }");
    assertContains(maven("", "test").out(), String.join("\n", Game.OUTPUT));
  }

  @Test
  void execJava() throws Exception {
    Files.copy(AGENT_JAR, folder.resolve("agent.jar")); // MAVEN_OPTS cannot hold a path with spaces
    Outcome outcome = maven("-javaagent:agent.jar", "compile", "exec:java");
    assertContains(outcome.out(), String.join("\n", Game.OUTPUT));
  }

  @Test
  void springBootJar() throws Exception {
    maven("", "-DskipTests", "package", "spring-boot:repackage");
    assertContains(
        new String(
            Files.readAllBytes(folder.resolve("target/game-1.jar")), StandardCharsets.ISO_8859_1),
        "BOOT-INF/lib/lib");
    assertEquals(Game.OUTPUT, java(AGENT, "-jar", "target/game-1.jar").quietLines());
  }
}
