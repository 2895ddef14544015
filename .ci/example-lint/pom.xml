<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sps</groupId>
    <artifactId>sps-parent</artifactId>
    <version>3.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sps-example-lint</artifactId>
  <name>sps-example-lint</name>
  <description>Puts the example through Error Prone and NullAway, which its own POM should not carry.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>sps</groupId>
      <artifactId>sps-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../../examples/src/main/java</sourceDirectory>
  </build>
</project>
