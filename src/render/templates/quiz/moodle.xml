<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>{{ category }}</text></category></question>
{%- if let Some(introduction) = quiz.introduction %}
  <question type="description">
    <name><text>00 {{ quiz.title }}</text></name>
    <questiontext format="html"><text>{{ introduction }}</text></questiontext>
    <defaultgrade>0</defaultgrade>
  </question>
{%- endif %}
{%- for slot in quiz.slots %}
{%- if quiz.is_dealt %}
  <question type="category"><category><text>{{ category }}/{{ slot.name }}</text></category></question>
{%- endif %}
{%- for item in slot.items %}
  <question type="{% if item.choices.is_empty() %}essay{% else %}multichoice{% endif %}">
    <name><text>{{ self::name_of(slot, item) }}</text></name>
    <questiontext format="html">
      <text>{{ item.html }}</text>
{%- for picture in item.pictures %}
      <file name="{{ picture.name }}" path="/" encoding="base64">{{ self::base64(picture) }}</file>
{%- endfor %}
    </questiontext>
    <defaultgrade>{{ item.points }}</defaultgrade>
    <penalty>0</penalty>
{%- if item.choices.is_empty() %}
    <responseformat>plain</responseformat>
    <responserequired>1</responserequired>
    <responsefieldlines>{{ item.lines }}</responsefieldlines>
    <attachments>0</attachments>
    <attachmentsrequired>0</attachmentsrequired>
    <graderinfo format="html"><text>{{ item.answers }}</text></graderinfo>
    <responsetemplate format="plain_text"><text>{{ item.template }}</text></responsetemplate>
{%- else %}
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>none</answernumbering>
{%- for (text, is_right) in item.choices %}
    <answer fraction="{% if is_right %}100{% else %}0{% endif %}" format="plain_text"><text>{{ text }}</text></answer>
{%- endfor %}
{%- endif %}
  </question>
{%- endfor %}
{%- endfor %}
</quiz>
