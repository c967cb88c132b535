<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.coro</groupId>
    <artifactId>coro-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>coro-benchmarks</artifactId>
  <name>coro benchmarks</name>
  <description>Measures coro beside its rivals. Not published.</description>

  <properties>
    <module.name>dev.coro.benchmarks</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- Set for each compilation below: the one that sees a JDK internal cannot have a release. -->
    <maven.compiler.release/>
    <jmh.version>1.37</jmh.version>
    <kotlin.version>2.4.21</kotlin.version>
    <kotlin.compiler.daemon>false</kotlin.compiler.daemon>
    <javaflow.version>2.7.8</javaflow.version>
    <kinds>${project.build.directory}/generated-sources/kinds</kinds>
    <maven.install.skip>true</maven.install.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <!-- Provided: benchmarks/run puts the packaged agent, which holds the runtime, and the inspector on the class path. -->
    <dependency>
      <groupId>dev.coro</groupId>
      <artifactId>coro-agent</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.coro</groupId>
      <artifactId>coro-runtime</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.coro</groupId>
      <artifactId>coro-inspector</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>net.sf.jopt-simple</groupId>
      <artifactId>jopt-simple</artifactId>
      <version>5.0.4</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>${asm.version}</version>
    </dependency>

    <!-- The rivals. -->
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>${kotlin.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.kotlinx</groupId>
      <artifactId>kotlinx-coroutines-core-jvm</artifactId>
      <version>1.11.0</version>
    </dependency>
    <dependency>
      <groupId>net.tascalate.javaflow</groupId>
      <artifactId>net.tascalate.javaflow.api</artifactId>
      <version>${javaflow.version}</version>
    </dependency>
    <dependency>
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo</artifactId>
      <version>5.7.1</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.17</version>
    </dependency>
    <dependency>
      <!-- Javaflow logs through SLF4J. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>runtime</scope>
    </dependency>

    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.1</version>
    </dependency>
    <dependency>
      <groupId>org.mini2Dx</groupId>
      <artifactId>universal-tween-engine</artifactId>
      <version>6.3.3</version>
    </dependency>

    <!-- Provided: only the programs that are launched have these on their class path. -->
    <dependency>
      <groupId>dev.coro</groupId>
      <artifactId>coro-demo</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.8.0-jre</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <!-- Makes the eight kinds of body from the first: see Engine. -->
            <id>copy-kinds</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="kind">
                  <attribute name="number"/>
                  <sequential>
                    <copy todir="${kinds}" encoding="UTF-8">
                      <fileset dir="src/main" includes="**/*Kind0.*"/>
                      <regexpmapper from="(.*)Kind0(.*)" to="\1Kind@{number}\2"/>
                      <filterchain>
                        <replacestring from="Kind0" to="Kind@{number}"/>
                      </filterchain>
                    </copy>
                  </sequential>
                </macrodef>
                <kind number="1"/>
                <kind number="2"/>
                <kind number="3"/>
                <kind number="4"/>
                <kind number="5"/>
                <kind number="6"/>
                <kind number="7"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <release>17</release>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${kinds}/java</root>
              </compileSourceRoots>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>org.openjdk.jmh</groupId>
                  <artifactId>jmh-generator-annprocess</artifactId>
                  <version>${jmh.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <release>17</release>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.jetbrains.kotlin</groupId>
        <artifactId>kotlin-maven-plugin</artifactId>
        <version>${kotlin.version}</version>
        <executions>
          <execution>
            <!-- After javac: the Kotlin calls the Java, which finds the Kotlin only by name. -->
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <jvmTarget>17</jvmTarget>
              <sourceDirs>
                <dir>${project.basedir}/src/main/kotlin</dir>
                <dir>${kinds}/kotlin</dir>
              </sourceDirs>
              <args>
                <arg>-Werror</arg>
                <arg>-Xno-param-assertions</arg>
                <arg>-Xno-call-assertions</arg>
                <arg>-Xno-receiver-assertions</arg>
              </args>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>net.tascalate.javaflow</groupId>
        <artifactId>net.tascalate.javaflow.tools.maven</artifactId>
        <version>${javaflow.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>javaflow-enhance</goal>
            </goals>
            <configuration>
              <buildDir>${project.build.outputDirectory}/dev/coro/benchmarks/javaflow</buildDir>
              <includeTestClasses>false</includeTestClasses>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>class-path</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>game-libraries</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeGroupIds>com.badlogicgames.gdx,com.google.guava,com.google.code.gson,com.fasterxml.jackson.core</includeGroupIds>
              <outputDirectory>${project.build.directory}/game-libraries</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>jacoco</id>
            <phase>package</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <item>
                  <groupId>org.jacoco</groupId>
                  <artifactId>org.jacoco.agent</artifactId>
                  <version>0.8.16</version>
                  <classifier>runtime</classifier>
                  <destFileName>jacoco-agent.jar</destFileName>
                </item>
              </artifactItems>
              <outputDirectory>${project.build.directory}/jacoco</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
            </includes>
          </java>
          <kotlin>
            <ktfmt>
              <version>0.61</version>
            </ktfmt>
          </kotlin>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The parent's checks, but not on generated code, and with JMH's annotation processor. -->
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <lint>-Xlint:all,-processing</lint>
        <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.coro</errorprone>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.self="override">
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${lint}</arg>
                    <arg>${errorprone}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>jdk-continuation</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>jdk-continuation</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <source>25</source>
                  <target>25</target>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/main/java25</root>
                    <root>${kinds}/java25</root>
                  </compileSourceRoots>
                  <outputDirectory>${project.build.directory}/classes-25</outputDirectory>
                  <generatedSourcesDirectory>${project.build.directory}/generated-sources/annotations-25</generatedSourcesDirectory>
                  <compilerArgs combine.children="append">
                    <arg>--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED</arg>
                    <arg>${lint}</arg>
                    <arg>${errorprone}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <argLine>"-javaagent:${maven.multiModuleProjectDirectory}/agent/target/coro-agent.jar" --add-exports=java.base/jdk.internal.vm=ALL-UNNAMED</argLine>
              <additionalClasspathElements>
                <additionalClasspathElement>${project.build.directory}/classes-25</additionalClasspathElement>
              </additionalClasspathElements>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
