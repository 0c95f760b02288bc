puzzles:
  image: rust:latest
  script:
    - cargo install --locked --git "${HACKENBUSH_GIT:?set this CI variable to the git address of hackenbush}" hackenbush
    - hackenbush check --format junit --deny-warnings > report.xml
    - hackenbush fmt --check
  artifacts:
    when: always
    reports:
      junit: report.xml
