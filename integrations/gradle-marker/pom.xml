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

  <artifactId>dev.coro.gradle.plugin</artifactId>
  <packaging>pom</packaging>
  <name>coro Gradle plugin's marker</name>
  <description>The name under which Gradle looks for the plugin dev.coro.</description>

  <dependencies>
    <dependency>
      <groupId>dev.coro</groupId>
      <artifactId>coro-gradle-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
