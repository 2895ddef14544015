<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sps</groupId>
    <artifactId>sps-parent</artifactId>
    <version>3.0.0</version>
  </parent>

  <artifactId>sps-swing</artifactId>
  <name>sps-swing</name>
  <description>The game in a window.</description>

  <properties>
    <main.class>sps.swing.Main</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sps</groupId>
      <artifactId>sps-core</artifactId>
    </dependency>
    <dependency>
      <groupId>sps</groupId>
      <artifactId>sps-shared</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <configuration>
              <filters combine.children="append">
                <filter>
                  <artifact>com.formdev:flatlaf-fonts-inter</artifact>
                  <excludes>
                    <exclude>**/*Italic.otf</exclude>
                    <exclude>**/Inter-Light.otf</exclude>
                    <exclude>**/Inter-Bold.otf</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <java.awt.headless>true</java.awt.headless>
            <!-- Java keeps a font cache and preferences under the home folder. -->
            <user.home>${project.build.directory}/test-home</user.home>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <user.home>${project.build.directory}/test-home</user.home>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Adds the tests that drive a real window. They fail without a display: use xvfb-run. -->
      <id>window</id>
      <properties>
        <without.window>none-window</without.window>
      </properties>
    </profile>
  </profiles>
</project>
