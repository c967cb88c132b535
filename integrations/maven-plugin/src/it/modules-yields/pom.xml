<!-- Each module is woven alone, and the upstream method is marked. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>it</groupId><artifactId>parent</artifactId><version>1</version><relativePath/></parent>
  <artifactId>modules-yields</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>engine</module>
    <module>game</module>
  </modules>
</project>
