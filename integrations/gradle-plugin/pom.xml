<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.coro</groupId>
    <artifactId>coro-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>coro-gradle-plugin</artifactId>
  <name>coro Gradle plugin</name>
  <description>Adds the dependency and the agent, and tasks that weave, check and link.</description>

  <properties>
    <module.name>dev.coro.gradle</module.name>
  </properties>

  <dependencies>
    <dependency>
      <!-- Only the tasks' own JVM gets it. Gradle rewrites a plugin's jars, and the linker would copy the runtime from that one. -->
      <groupId>dev.coro</groupId>
      <artifactId>coro-agent</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
