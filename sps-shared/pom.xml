<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sps</groupId>
    <artifactId>sps-parent</artifactId>
    <version>3.0.0</version>
  </parent>

  <artifactId>sps-shared</artifactId>
  <name>sps-shared</name>
  <description>The command-line options and the wording that the terminal and the window share. Not for embedders.</description>

  <dependencies>
    <dependency>
      <groupId>sps</groupId>
      <artifactId>sps-core</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
  </dependencies>
</project>
