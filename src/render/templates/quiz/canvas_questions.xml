{% macro field(label, entry) -%}
<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>
{%- endmacro -%}
<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="{{ id }}" title="{{ quiz.title }}">
    <qtimetadata>{{ field("cc_maxattempts", 1) }}</qtimetadata>
    <section ident="root_section">
{%- for (place, slot) in quiz.slots.iter().enumerate() %}
{%- if quiz.is_dealt %}
      <section ident="{{ id }}_group_{{ place }}" title="{{ slot.name }}">
        <selection_ordering>
          <selection>
            <selection_number>1</selection_number>
            <selection_extension><points_per_item>{{ slot.items[0].points }}</points_per_item></selection_extension>
          </selection>
        </selection_ordering>
{%- endif %}
{%- for item in slot.items %}
{%- let ident = "{}_{}_{}"|format(id, place, loop.index) %}
      <item ident="{{ ident }}" title="{{ self::name_of(slot, item) }}">
        <itemmetadata>
          <qtimetadata>
{%- if item.choices.is_empty() %}
            {{ field("question_type", "essay_question") }}
{%- else %}
            {{ field("question_type", "multiple_choice_question") }}
{%- endif %}
            {{ field("points_possible", item.points) }}
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material><mattext texttype="text/html">{{ item.html }}</mattext></material>
{%- if item.choices.is_empty() %}
          <response_str ident="response1" rcardinality="Single">
            <render_fib><response_label ident="answer1" rshuffle="No"/></render_fib>
          </response_str>
{%- else %}
          <response_lid ident="response1" rcardinality="Single">
            <render_choice>
{%- for (text, _) in item.choices %}
              <response_label ident="{{ ident }}_{{ loop.index }}">
                <material><mattext texttype="text/plain">{{ text }}</mattext></material>
              </response_label>
{%- endfor %}
            </render_choice>
          </response_lid>
{%- endif %}
        </presentation>
        <resprocessing>
          <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
{%- if item.choices.is_empty() %}
          <respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>
{%- endif %}
{%- for (_, is_right) in item.choices %}
{%- if is_right %}
          <respcondition continue="No">
            <conditionvar><varequal respident="response1">{{ ident }}_{{ loop.index }}</varequal></conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
{%- endif %}
{%- endfor %}
        </resprocessing>
      </item>
{%- endfor %}
{%- if quiz.is_dealt %}
      </section>
{%- endif %}
{%- endfor %}
    </section>
  </assessment>
</questestinterop>
