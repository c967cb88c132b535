<!-- The application is woven together with its dependencies, and nothing is marked. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>it</groupId><artifactId>parent</artifactId><version>1</version><relativePath/></parent>
  <artifactId>modules-shaded</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>engine</module>
    <module>game</module>
  </modules>
</project>
