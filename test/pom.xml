<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>spindrift</groupId>
    <artifactId>spindrift</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>test</artifactId>

  <properties>
    <!-- These tests often wait, and no other module is left to run beside them. -->
    <test.forks>2</test.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>capture-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.temporal</groupId>
      <artifactId>temporal-testing</artifactId>
      <version>${temporal.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Other modules' tests use these. -->
    <dependency>
      <groupId>com.github.wendykierp</groupId>
      <artifactId>JTransforms</artifactId>
      <version>3.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- For scripts/test: the untagged tests of every module run side by side in one JVM, which warms up only once. -->
    <profile>
      <id>shared-jvm</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>untagged</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <skipTests>false</skipTests>
                  <forkCount>1</forkCount>
                  <!-- Little of this code runs for long enough to repay the optimising compiler. -->
                  <argLine>
                    -Xms2g -Xmx2g -Xmn1g -XX:MetaspaceSize=512m -XX:+UseSerialGC -XX:MaxTenuringThreshold=1
                    -XX:+UseTransparentHugePages -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m
                    -Djava.awt.headless=true
                  </argLine>
                  <dependenciesToScan>spindrift:*:test-jar</dependenciesToScan>
                  <groups>!(gl | browser | process)</groups>
                  <reportNameSuffix>untagged</reportNameSuffix>
                  <environmentVariables>
                    <!-- With no EGL driver to find, a test that needs OpenGL and lacks its tag fails. -->
                    <__EGL_VENDOR_LIBRARY_FILENAMES>/dev/null</__EGL_VENDOR_LIBRARY_FILENAMES>
                  </environmentVariables>
                  <systemPropertyVariables>
                    <junit.jupiter.execution.parallel.enabled>true</junit.jupiter.execution.parallel.enabled>
                    <junit.jupiter.execution.parallel.mode.classes.default>concurrent</junit.jupiter.execution.parallel.mode.classes.default>
                    <junit.jupiter.execution.parallel.config.strategy>fixed</junit.jupiter.execution.parallel.config.strategy>
                    <junit.jupiter.execution.parallel.config.fixed.parallelism>5</junit.jupiter.execution.parallel.config.fixed.parallelism>
                    <junit.jupiter.testclass.order.default>org.junit.jupiter.api.ClassOrderer$OrderAnnotation</junit.jupiter.testclass.order.default>
                    <!-- Groovy's parser keeps what it has learnt of the grammar, for the next script. -->
                    <groovy.antlr4.cache.threshold>-1</groovy.antlr4.cache.threshold>
                  </systemPropertyVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
