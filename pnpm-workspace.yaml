packages:
  - packages/*
  - test/fixtures/matrix/nest12
ignoredBuiltDependencies:
  - "@nestjs/core"
  - esbuild
  - protobufjs
