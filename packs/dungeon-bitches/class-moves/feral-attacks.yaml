name: Feral Attacks
type: move
img: systems/primrose/icons/fangs.svg
sort: 2200
system:
  kind: class
  rolled: false
  trigger: Lash Out with Subtle from surprise, or with Queer at someone you have just charmed.
  description: >-
    <p>You do not fight. You hunt. After a hit on @UUID[basic-moves/escape-notice]{Escape Notice}, you
    @UUID[basic-moves/lash-out]{Lash Out} from surprise with Subtle. Against someone on whom your
    @UUID[basic-moves/flirt]{Flirt} has just hit, you Lash Out with Queer.</p>
    <p><em>Ruling:</em> the roll picks that stat for you.</p>
