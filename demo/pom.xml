<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.coro</groupId>
    <artifactId>coro-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>coro-demo</artifactId>
  <name>coro demo</name>
  <description>Short scenes and an arcade game, written on the public API.</description>

  <properties>
    <module.name>dev.coro.demo</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.coro</groupId>
      <artifactId>coro-agent</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.coro</groupId>
      <artifactId>coro-inspector</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Main-Class>dev.coro.demo.Main</Main-Class>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <!-- The jar holds the woven runtime, so that a launch with no agent gets as far as saying so. -->
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>dev.coro:coro-agent</include>
                  <include>dev.coro:coro-inspector</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>dev.coro:coro-agent</artifact>
                  <includes>
                    <include>dev/coro/*.class</include>
                    <include>dev/coro/save/**</include>
                    <include>dev/coro/internal/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>dev.coro:coro-inspector</artifact>
                  <includes>
                    <include>dev/coro/inspector/**</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
