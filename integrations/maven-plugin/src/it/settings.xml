<?xml version="1.0" encoding="UTF-8"?>
<settings>
  <profiles>
    <profile>
      <!-- Takes from the outer build's repository whatever that has already. -->
      <id>outer</id>
      <repositories>
        <repository>
          <id>outer</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>outer</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>outer</activeProfile>
  </activeProfiles>
</settings>
