packages:
  - packages/*
ignoredBuiltDependencies:
  - "@nestjs/core"
  - esbuild
  - protobufjs
