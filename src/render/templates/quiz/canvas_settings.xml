<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ id }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{{ quiz.title }}</title>
  <description>{{ quiz.introduction.as_deref().unwrap_or_default() }}</description>
  <quiz_type>assignment</quiz_type>
  <points_possible>{{ quiz.total }}</points_possible>
  <shuffle_answers>false</shuffle_answers>
  <scoring_policy>keep_highest</scoring_policy>
  <allowed_attempts>1</allowed_attempts>
  <hide_results>always</hide_results>
  <show_correct_answers>false</show_correct_answers>
  <available>false</available>
</quiz>
