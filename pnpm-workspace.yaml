packages:
  - packages/base/*
  - packages/formats/*
  - packages/toolkit
  - packages/apps/*
  - tools/*

allowBuilds:
  esbuild: false
